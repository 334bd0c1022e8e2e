"""A list whose bottom edge says how much of it is out of sight."""

from textual.widgets import OptionList


class ListBox(OptionList):
    def on_mount(self) -> None:
        for name in ("scroll_y", "virtual_size"):
            self.watch(self, name, self._count)

    def on_resize(self) -> None:
        self._count()

    def _count(self) -> None:
        above = round(self.scroll_y)
        below = self.option_count - above - self.scrollable_content_region.height
        ends = (("↑", above), ("↓", below))
        self.border_subtitle = "  ".join(f"{arrow} {n} more" for arrow, n in ends if n > 0)
