"""The demo's Space."""

from nl2fol.apps.demo import interface

demo = interface()

if __name__ == "__main__":
    demo.launch()
