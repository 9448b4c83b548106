"""One game and its people: members, seats, requests, who may do what, and the computers' turns.

Every game is played at a table, also one at a single screen. There is no Qt here, and no socket.
"""
