"""From text to one document: parsing, `extends` and options."""
