"""A small system of the tests' own, so that they do not change with the shipped ones."""

import json

from click.testing import CliRunner

from bridge_robot.commands import group

SMALL = """\
format: 1
name: small
options:
  enquiry: on
auctions:
  opening: |
    1NT  15-17 hcp, balanced  : Notrump opening [starts notrump]
    1M   12+ hcp, 5+ M        : Five {M}
  1M: |
    4M   12+ hcp, 3+ M        : Game raise
    2M   6+ hcp, 3+ M         : Simple raise
  notrump: |
    2C   enquiry, 8+ hcp, 4 H or 4 S  : Enquiry [alert, artificial, asks majors]
    3NT  10+ hcp                      : Notrump game
  majors: |
    2M   4+ M                 : Four {M}
    2D   otherwise            : No major [alert, artificial]
examples: |
  1S P  KQ73.A84.AJ5.T62  4S
"""
TIMID = """\
format: 1
extends: small.yaml
auctions:
  1M: |
    remove Game raise
  notrump: |
    remove Notrump game
"""


def run(*arguments, status=0, **more):
    result = CliRunner().invoke(group, list(map(str, arguments)), catch_exceptions=False, **more)
    assert result.exit_code == status, result.output
    return result


def records(*arguments, status=0):
    return [json.loads(line) for line in run(*arguments, "--json", status=status).stdout.splitlines()]


def error_of(*arguments):
    return run(*arguments, status=2).stderr
