- id: naming-first-word
  front: What does every name start with?
  back: Its **environment**.

- id: naming-joint
  front: "The parts are joined by a {{c1::hyphen}}."
