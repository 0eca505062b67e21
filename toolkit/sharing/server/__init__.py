"""`toolkit serve`: one notebook for a group of people, each in a kernel of their own.

`server` sets voila up, `access` says who may come, `handler` answers each visit, and `kernels`
keeps a kernel ready that `warming` has prepared.
"""
