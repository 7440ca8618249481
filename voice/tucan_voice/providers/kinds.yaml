# What a provider of each kind has unless its entry says otherwise.
local:
  orgs: ["*"] # No audio leaves the machine.
  voices: {en: en_US-ljspeech-medium, de: de_DE-thorsten-medium}
  other_models: [openai/whisper-*]
  other_voices: ["[a-z][a-z]_[A-Z][A-Z]-*[!x]"] # Piper's catalogue, but no .onnx file.
deepgram:
  url: https://api.deepgram.com/v1
  key_variable: DEEPGRAM_API_KEY
  model: nova-3
  voices: {en: aura-2-thalia-en, de: aura-2-viktoria-de}
  other_models: ["*"]
  other_voices: ["*"]
openai:
  url: https://api.openai.com/v1
  key_variable: OPENAI_API_KEY
  model: whisper-1
  voice_model: tts-1
  voices: {"*": alloy}
  other_models: ["*"]
  other_voices: ["*"]
