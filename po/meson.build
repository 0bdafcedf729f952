catalogues = i18n.gettext('livret', preset: 'glib')[0]
