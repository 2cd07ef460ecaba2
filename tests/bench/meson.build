executable('stopwatch', 'stopwatch.c', dependencies: [odds_dep, store_dep])
