package aws

import (
	"regexp"
	"strings"
	"time"

	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/terraform/diag"
	"tftutor/simulator/internal/terraform/provider/kit"
)

func queue() *model {
	return generatedName(&model{
		Type: kit.Type{Replace: names("fifo_queue"), CreateTime: 25 * time.Second, UpdateTime: 25 * time.Second, DeleteTime: 37 * time.Second,
			Rules: []kit.Rule{between("delay_seconds", 0, 900), between("message_retention_seconds", 60, 1209600), between("visibility_timeout_seconds", 0, 43200)}},
		API: newAPI("SQS", "SQS Queue ({name})", "Queue"), ID: "https://sqs.{region}.amazonaws.com/{account}/{name}",
		Default: text{"content_based_deduplication": "false", "delay_seconds": "0", "fifo_queue": "false", "max_message_size": "262144",
			"message_retention_seconds": "345600", "receive_wait_time_seconds": "0", "visibility_timeout_seconds": "30"},
		Fill:   text{"arn": "arn:aws:sqs:{region}:{account}:{name}", "url": "{id}", "kms_data_key_reuse_period_seconds": "300", "sqs_managed_sse_enabled": "true"},
		Same:   map[string]func(a, b string) bool{"policy": samePolicy, "redrive_policy": samePolicy},
		Adjust: queueName, Check: cloud.Then(fifoName("fifo_queue"), queueClash),
	}, "name", "name_prefix")
}

// queueName is the provider's own check of a new queue's name, which it makes while planning.
func queueName(c *call) error {
	pattern := `^[\w-]{1,80}$`
	if c.Object.Bool("fifo_queue") {
		pattern = `^[\w-]{1,75}\.fifo$`
	}
	if name := c.Config.String("name"); c.Prior == nil && name != "" && c.Object.Has("fifo_queue") && !regexp.MustCompile(pattern).MatchString(name) {
		return diag.Error("invalid queue name: "+name, "A name has up to 80 letters, digits, dashes and underscores. It ends in .fifo when fifo_queue is true, and only then.")
	}
	return nil
}

// queueClash refuses a name that is taken only if the settings differ. Otherwise SQS answers with
// the queue that has it.
func queueClash(c *call) error {
	if c.Prior != nil {
		return nil
	}
	for _, other := range c.Where(c.Kind, "name", c.Object.String("name")) {
		for _, setting := range []string{"content_based_deduplication", "delay_seconds", "max_message_size", "message_retention_seconds",
			"receive_wait_time_seconds", "visibility_timeout_seconds", "tags"} {
			if !cloud.Equivalent(other[setting], c.Object[setting]) {
				return c.Refuse(refusal{Code: "QueueNameExists!", Message: "A queue already exists with the same name and a different value for an attribute",
					Hint: "The cloud has this queue with another " + setting + ", and this resource's state does not record it. Import it, or choose another name."}, "")
			}
		}
	}
	return nil
}

func fifoName(flag string) cloud.Hook {
	return func(c *call) error {
		if name := c.Object.String("name"); name != "" && c.Object.Bool(flag) != strings.HasSuffix(name, ".fifo") {
			return c.Refuse(refusal{Code: "InvalidParameterValue", Message: "Invalid name: {name}", Hint: "The name ends in .fifo when " + flag + " is true, and only then."}, "")
		}
		return nil
	}
}

// topic has no name clash: SNS answers a second request for a name with the topic that has it.
func topic() *model {
	return generatedName(&model{
		Type: kit.Type{Replace: names("fifo_topic"), CreateTime: time.Second},
		API:  newAPI("SNS", "SNS Topic ({name})", "Topic"), ID: "arn:aws:sns:{region}:{account}:{name}",
		Default: text{"content_based_deduplication": "false", "fifo_topic": "false"},
		Fill: text{"arn": "{id}", "owner": "{account}", "policy": `{"Id":"__default_policy_ID","Statement":[{"Action":["SNS:Publish","SNS:Subscribe"],` +
			`"Condition":{"StringEquals":{"AWS:SourceOwner":"{account}"}},"Effect":"Allow","Principal":{"AWS":"*"},"Resource":"{id}"}],"Version":"2008-10-17"}`},
		Same:  map[string]func(a, b string) bool{"policy": samePolicy},
		Check: fifoName("fifo_topic"),
	}, "name", "name_prefix")
}
