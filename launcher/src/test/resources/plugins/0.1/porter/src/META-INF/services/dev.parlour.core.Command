porter.Porter
