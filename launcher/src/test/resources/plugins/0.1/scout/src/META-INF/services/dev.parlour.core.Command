scout.Scout
