executable('stopwatch', 'stopwatch.c', dependencies: [odds_dep, store_dep])
executable('empty-window', 'empty-window.c', dependencies: adw_dep)
shared_module('first-frame', 'first-frame.c', dependencies: gtk_dep)
