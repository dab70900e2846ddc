"""The ways the club says no, beyond those of a table."""

from kibitz.tables.refusals import Refusal


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


class NameTaken(Refusal):
    code = "name_taken"


class RateLimited(Refusal):
    code = "rate_limited"


class ServerFull(Refusal):
    code = "server_full"
