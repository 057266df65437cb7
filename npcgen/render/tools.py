"""The places in a sheet where the web page adds its buttons. On paper they add nothing."""


class Tools:
    def text(self, field: str, shown: object) -> object:
        """Text that can be typed over. `field` is its path, as for `edit --set`."""
        return shown

    def why(self, shown: object, *about: str) -> object:
        """A number that can be explained, by the reasons that are `about` these."""
        return shown

    def roll(self, shown: object, field: str) -> object:
        """An ability that can be rolled."""
        return shown

    def person(self, shown: object, key: str) -> object:
        return shown

    def buttons(self, field: str) -> object:
        """Reroll and lock, for something that is not one text."""
        return ""
