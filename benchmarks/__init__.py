"""Every feature timed beside a baseline. Run `python -m benchmarks`; docs/speed.md gives the method."""
