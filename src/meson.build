src_include = include_directories('.')

subdir('dice')
subdir('rules')
subdir('odds')
subdir('store')
subdir('print')
subdir('import')
subdir('cli')
