"""People and their games: members, seats, chat, requests, who may do what, and computers' turns.

Every game is played at a table, also one at a single screen. There is no Qt here, and no socket.
"""
