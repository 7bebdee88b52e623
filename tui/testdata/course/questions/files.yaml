- id: single
  prompt: Which command prints `main.tf`?
  source: https://developer.hashicorp.com/cat
  proof: printing
  options:
    - text: "`cat main.tf`"
      correct: true
      why: It prints a file.
      step: 2
      shows: hello
    - text: "`ls main.tf`"
      why: It prints only the name.
    - text: "`rm main.tf`"
      why: It removes the file.
- id: multiple
  kind: multiple
  prompt: Which are folders? Choose all that apply.
  source: https://developer.hashicorp.com/folders
  options:
    - {text: /tmp, correct: true, why: It holds scratch files.}
    - {text: /home, correct: true, why: It holds homes.}
    - {text: main.tf, why: It is a file.}
- id: boolean
  kind: boolean
  prompt: A folder can be empty.
  source: https://developer.hashicorp.com/empty
  options:
    - {text: "True", correct: true, why: A new one is.}
    - {text: "False", why: Nothing has to be in it.}
- id: order
  kind: order
  prompt: Put the stages in order.
  source: https://developer.hashicorp.com/stages
  options:
    - {text: Write, why: There is nothing to plan before.}
    - {text: Plan, why: It shows what would happen.}
    - {text: Apply, why: It makes it so.}
- id: plan
  kind: plan
  prompt: |
    What does this edit plan?

    ```diff
    -  input = "a"
    +  input = "b"
    ```
  source: https://developer.hashicorp.com/plan
  options:
    - text: |
        ```text
        1 to change
        ```
      correct: true
      why: The input changes in place.
    - {text: 1 to add, why: The object exists.}
- id: command
  kind: command
  prompt: Save a plan as `tfplan`.
  source: https://developer.hashicorp.com/out
  options:
    - {text: terraform plan -out=tfplan, correct: true, why: It writes the file.}
    - {text: terraform plan tfplan, why: Plan takes no argument.}
