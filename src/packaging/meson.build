data = get_option('datadir')
install_man('plyscope.1')
install_data('plyscope.desktop', install_dir: data / 'applications')
install_data('plyscope.svg', install_dir: data / 'icons/hicolor/scalable/apps')
install_data('plyscope.bash', rename: 'plyscope', install_dir: data / 'bash-completion/completions')

top = meson.project_source_root()
install_subdir(top / 'docs', install_dir: data / 'doc/plyscope')
install_data(
  top / 'README.md',
  top / 'LICENSE',
  top / 'fonts/LICENSE-Inter.txt',
  top / 'fonts/LICENSE-JetBrainsMono.txt',
  top / 'fonts/LICENSE-NotoSansCJK.txt',
  install_dir: data / 'doc/plyscope',
)
