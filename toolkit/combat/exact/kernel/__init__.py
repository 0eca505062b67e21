"""Pushes probability through plain arrays. It knows no rules.

A battle is a walk over pairs of states, the attacker's `a` and the defender's `d`. Between the
steps of a round a pair also has a *layer*: the step that comes next, and its *context*, the
timing that was settled as the round began.
"""
