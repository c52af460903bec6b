"""The real process under load, against the loopback stand-in for Discord."""
