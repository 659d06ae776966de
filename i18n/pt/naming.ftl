naming-field = Nome
naming-empty = Escreva um nome primeiro.
naming-too-long = O nome não pode ser mais longo.
naming-not-shown = O jogo não consegue mostrar uma destas letras, mas ela fica no nome.
naming-keyboards = Outras letras
naming-capitals = Maiúscula
naming-space = Espaço
naming-erase = Apagar uma letra
