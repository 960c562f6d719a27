format: 1
name: two-over-one
title: Two-over-one game forcing
about: SAYC with a game-forcing two-over-one, the forcing notrump and new minor forcing.
extends: sayc
