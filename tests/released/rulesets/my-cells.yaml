extends: freecell
summary: FreeCell in which only kings fill a gap.
moves: {build: {rules: {add: [{starts-with: {rank: K}}]}}}
