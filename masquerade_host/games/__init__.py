"""Each game's rules, views and bots. The caller gives them the time and the random numbers.

They open no socket and write no file. The only files that they read are their own card lists.
"""
