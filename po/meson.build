i18n.gettext('livret', preset: 'glib')
