"""Who belongs to the club: guests, accounts and organisers, and what each may do."""
