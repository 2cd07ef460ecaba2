icons = files(
  '../../data/icons' / app_id + '.svg',
  '../../data/icons' / app_id + '-symbolic.svg',
)
# Each is a validator and its arguments. One that is not installed is skipped, and says so.
validations = {
  'desktop-file': ['desktop-file-validate', desktop_file],
  'metainfo': ['appstreamcli', 'validate', '--no-net', '--explain', metainfo_file],
  'icons': ['xmllint', '--noout', '--nonet', icons],
  'mime-type': ['update-mime-database', mime_file],
  'man-pages': ['groff', man_pages],
  'flatpak-manifest': ['flatpak-builder', files('../../flatpak' / app_id + '.json')],
}
foreach name, arguments : validations
  test(name, find_program('validate'), args: [name, arguments], suite: 'desktop')
endforeach

test('potfiles', find_program('../../tools/translations'), args: '--check', suite: 'desktop')
