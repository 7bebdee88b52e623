- id: naming-prefix
  prompt: By our convention, what is the web server in production called?
  source: https://developer.hashicorp.com/terraform/language/style
  options:
    - text: "`prod-web`"
      correct: true
      why: The environment comes first.
    - text: "`web-prod`"
      why: That would not sort by environment.
    - text: "`web`"
      why: That would clash with the other environments.

- id: naming-preview
  kind: command
  prompt: Preview what would happen with `environment` set to `prod`.
  source: https://developer.hashicorp.com/terraform/cli/commands/plan
  proof: prefix
  options:
    - text: terraform plan -var environment=prod
      correct: true
      why: The option sets the variable for this run.
      step: 1
      shows: prod-web
    - text: terraform plan
      why: That leaves the variable alone.
