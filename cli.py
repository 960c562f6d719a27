"""Run the robot from a checkout: python cli.py bid KQ73.A84.AJ5.T62 "1S P"."""

from robot.__main__ import main

if __name__ == "__main__":
    main()
