executable('empty-window', 'empty-window.c', dependencies: adw_dep)
