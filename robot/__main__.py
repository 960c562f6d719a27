"""The command's entry. It imports nothing at first, so that even the earliest Ctrl-C is quiet."""


def main() -> None:
    try:
        from . import commands

        commands.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
