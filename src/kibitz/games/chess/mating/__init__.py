"""Whether a side could still mate, given every help from its opponent.

`search` walks the positions that can follow, and skips those that `material` or `blockade` rules out. Each of the
three may fail to find a proof, but none may give a false one.
"""
