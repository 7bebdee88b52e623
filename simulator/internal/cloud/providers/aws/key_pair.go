package aws

import (
	"strings"
	"time"

	"tftutor/simulator/internal/cloud/providers/cloud"
	"tftutor/simulator/internal/terraform/provider/kit"
)

func keyPair() *model {
	return generatedName(&model{
		Type: kit.Type{Replace: names("public_key"), CreateTime: time.Second},
		API:  cloud.API{Service: "EC2", Noun: "EC2 Key Pair ({key_name})", Object: "KeyPair", Create: "ImportKeyPair"}, ID: "{key_name}",
		Fill: text{"arn": ec2ARN("key-pair"), "key_pair_id": "key-0{hex:16}", "key_type": "rsa",
			"fingerprint": strings.Repeat("{hex:2}:", 15) + "{hex:2}"},
		Local:    names("public_key"),
		Taken:    refusal{Code: "InvalidKeyPair.Duplicate", Message: "The keypair already exists"},
		NotFound: refusal{Code: "InvalidKeyPair.NotFound", Message: "The key pair '{value}' does not exist"},
		Adjust: func(c *call) error {
			if c.Object.Has("public_key") {
				c.Object.SetString("public_key", strings.TrimSpace(c.Object.String("public_key")))
			}
			return nil
		},
		Check: func(c *call) error {
			switch key := c.Object.String("public_key"); {
			case strings.HasPrefix(key, "ssh-ed25519 "):
				c.Offer(text{"key_type": "ed25519"})
			case c.Prior == nil && !strings.HasPrefix(key, "ssh-rsa ") && !strings.Contains(key, "PUBLIC KEY"):
				return c.Refuse(refusal{Code: "InvalidKey.Format", Message: "Key is not in valid OpenSSH public key format"}, "")
			}
			return nil
		},
	}, "key_name", "key_name_prefix")
}
