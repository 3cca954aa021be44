"""The neural network that plays any rules and prices every call. Playing needs only NumPy.

Training compiles the functions that take a `Position` with Numba, and runs them on the simulator's
tables. That is why they are loops over plain numbers that fill in their arguments.
"""
