data_resources = gnome.compile_resources('lv-data', 'data.gresource.xml', c_name: 'lv_data')

foreach folder : ['examples', 'packs', 'schemas', 'stylesheets']
  install_subdir(folder, install_dir: pkgdatadir)
endforeach

subdir('desktop')
