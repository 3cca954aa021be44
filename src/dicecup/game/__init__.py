"""The rules. Pure: frozen values, with no clock, no random source of its own and no I/O."""
