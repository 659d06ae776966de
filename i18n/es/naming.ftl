naming-field = Nombre
naming-empty = Primero escribe un nombre.
naming-too-long = El nombre no puede ser más largo.
naming-not-shown = El juego no puede mostrar una de estas letras, pero se queda en el nombre.
naming-keyboards = Otras letras
naming-capitals = Mayúscula
naming-space = Espacio
naming-erase = Borrar una letra
