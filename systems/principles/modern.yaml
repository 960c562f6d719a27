# Why each call of the modern systems is right, by the name of its rule. A sentence must be true of every rule
# of that name; a rule that needs other words has its own beside it.
format: 2

include: [constructive.yaml, two-over-one.yaml, notrump.yaml, slams.yaml, conventions.yaml, competition.yaml, later-rounds.yaml,
  cases.yaml, passes.yaml, judgement.yaml, remarks.yaml]
