"""FIDE's Tournament Report File, in its 2016 and 2026 forms, with the records that pairing programs have added."""
