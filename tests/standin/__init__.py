"""A stand-in for Discord on loopback, for what the simulator can't do: races, load, faults and signals."""
