# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: aquarius
name: Aquarius, strict
summary: Aquarius in which an ace pile takes cards only while its goal is active.
set: {strict: true}
