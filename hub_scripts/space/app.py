"""The demo's Space."""

from nl2fol.hub.demo import interface

demo = interface()

if __name__ == "__main__":
    demo.launch()
