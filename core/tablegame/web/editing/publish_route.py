"""The workshop's Publish."""

import base64
import threading

from tablegame.errors import RulesetError
from tablegame.web.bodies import Body
from tablegame.web.editing.workshop import Workshop
from tablegame.web.games.views import Json
from tablegame.web.jobs import Job, Report
from tablegame.web.library import Library
from tablegame.web.refusal import RefusalError


def publish(library: Library, workshop: Workshop, body: Body) -> Job:
    """The text in the editor, with its overrides, as a zip in base 64."""
    from tablegame.web.publishing.folder import publication_zip
    from tablegame.web.publishing.games import checked_game
    from tablegame.web.publishing.site import publication

    path = workshop.path(body.get("game", str))
    try:
        settings = workshop.book(workshop.draft(body), body).changed
        game = checked_game(path, library.registry, settings, workshop.confined(body, path))
    except RulesetError:
        raise RefusalError(422, "Mend the text's faults first.") from None

    def job(stop: threading.Event, report: Report) -> Json:
        files = publication(
            [game], library.registry, lambda text: report({"says": text}), stop=stop
        )
        return {
            "file": f"{path.stem}.zip",
            "zip": base64.b64encode(publication_zip(files)).decode(),
        }

    return job
