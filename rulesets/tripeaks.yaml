# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: TriPeaks
summary: Clear three peaks onto the waste, one rank up or down. Long streaks score most.
family: Golf
also_called: [Three Peaks, Tri Towers]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  peaks:
    holds: 1
    covered_by: [sw, se]
    grid: |
      ...o.....o.....o...
      ..o.o...o.o...o.o..
      .o.o.o.o.o.o.o.o.o.
      o.o.o.o.o.o.o.o.o.o
  stock: {face: down}
  waste: {}
counters: {streak: 0}
setup: [{to: peaks, face: down}, {to: waste, count: 1}, {to: stock}]
automatic: [{turn_up: peaks}]
moves:
  play:
    from: peaks
    to: waste
    rules: {build-up-or-down: {wrap: true}}
    also:
      - {gain: 1, counter: streak}
      - {gain: {doubling: {streak: streak, every: 4, cleared: &tops [d1, j1, p1]}}}
      - {gain: {doubling: {points: 5, cleared: *tops}}, if: {leaves: *tops}}
      - {gain: {per-piece: {zones: stock, points: 10}}, if: {empty: peaks}}
  draw: {draw: stock, to: waste, also: {set: streak, to: 0}}
score: {start: -52, better: higher}
win: {empty: peaks}
display: {done: The peaks are cleared.}
