"""A request that is turned down."""


class RefusalError(Exception):
    def __init__(self, status: int, message: str) -> None:
        """`status` is an HTTP status, whichever host carries the request."""
        super().__init__(message)
        self.status = status
