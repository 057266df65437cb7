families: {}
