app_sources += files(
  'action-chooser.c',
  'action-form.c',
  'attempt.c',
  'bar-chart.c',
  'die-prompt.c',
  'job.c',
  'labels.c',
  'odds-view.c',
  'offer-row.c',
  'offers.c',
  'outlook.c',
  'question-prompt.c',
  'result-toast.c',
  'result-view.c',
  'roller.c',
  'setup-page.c',
  'spread-view.c',
)
app_sources += gnome.compile_resources('roller-resources', ui_dir / 'roller' / 'resources.xml',
  source_dir: ui_dir / 'roller',
  c_name: 'ds_roller',
)
app_uses += [odds_dep]
