"""The vocabulary of effects. Each class says where it counts and how it is worded."""
