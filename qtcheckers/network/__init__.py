"""Private: hosting and joining. `docs/network.md` has the messages and the limits."""
