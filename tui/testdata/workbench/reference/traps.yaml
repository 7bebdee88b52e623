state-left-behind: {lesson: terraform-init, card: init-reconfigure}
