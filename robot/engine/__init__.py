"""Compile rules, choose calls, infer what calls showed, trace the choice, and sample hands."""
