"""The usual bit-mask programs. This text is run inside the page's Pyodide."""


def bare_first_solution(size):
    """It counts nothing and cannot be paused: the least that a skip has to do."""
    full = (1 << size) - 1

    def place(columns, rising, falling):
        if columns == full:
            return True
        free = full & ~(columns | rising | falling)
        while free:
            bit = free & -free
            free ^= bit
            if place(columns | bit, (rising | bit) << 1 & full, (falling | bit) >> 1):
                return True
        return False

    return place(0, 0, 0)


def textbook_count(size):
    full = (1 << size) - 1

    def count(columns, rising, falling):
        if columns == full:
            return 1
        total = 0
        free = full & ~(columns | rising | falling)
        while free:
            bit = free & -free
            free ^= bit
            total += count(columns | bit, (rising | bit) << 1, (falling | bit) >> 1)
        return total

    return count(0, 0, 0)
